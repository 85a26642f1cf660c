"""The organiser's hub holds a server's settings."""
