#!/bin/sh
# Docker restarts a container within a minute, and Discord resets the token after 1,000 logins in a day.
# So a start that follows another by less than two minutes waits.
started="${TMPDIR:-/tmp}/fadao-started"
if [ -n "$(find "$started" -mmin -2 2>/dev/null)" ]; then
    echo "The last start was under two minutes ago, so this one waits for two minutes." >&2
    sleep 120
fi
touch "$started"
exec fadao run
