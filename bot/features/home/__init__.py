"""Home shows what is waiting for a player, and leads to everything else."""
