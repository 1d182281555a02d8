"""The pictures, as JPEG."""
