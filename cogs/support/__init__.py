"""Every cog builds on this package."""
