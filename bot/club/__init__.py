"""A server's club: its queue, game nights and leagues, as stored models with pure changes."""
