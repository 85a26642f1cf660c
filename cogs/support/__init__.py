"""What every cog builds on."""
