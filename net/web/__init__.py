"""Phones: a page that draws what the presenter says, served over HTTP."""
