"""A table and the people at it. asyncio and msgpack; no Qt."""
