"""What people see. It holds views, never the state, and decides no rule."""

__version__ = "0.1.0"
