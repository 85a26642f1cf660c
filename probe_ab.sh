r(){ timeout 120 .venv/bin/python probe_crowd.py crowd --games 80 --seconds 20 2>&1 | grep -E "99th perc|panel|bare|peak|Processor|quartiles|sent in|write> |pic> |old pic|Load" | cut -c1-80; }
touch /tmp/direct; echo DIRECT; r; rm /tmp/direct; touch /tmp/threadless; echo THREADLESS; r; rm /tmp/threadless; echo PEBBLE; r
