"""This package holds seeded games between AI players: matches, the balance report and tuning."""
