"""The tutorial teaches the game in short lessons on the real engine."""
