"""A whole class on plain HTTP, beside Socket.IO's own long polling."""
