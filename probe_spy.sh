.venv/bin/python -m benchmarks.load crowd --games 80 --seconds 25 > /tmp/crowd.out 2>&1 &
b=$!; sleep 24
top -b -d 8 -n 2 -c -w 160 | awk '/^top/{n++} n==2' | head -14
for p in $(pgrep -f 'spawn_main|loopback.launch'); do .venv/bin/py-spy record -n -p $p -d 8 -r 60 -f raw -o /tmp/spy.$p.txt --nonblocking >/dev/null 2>&1 || .venv/bin/py-spy record -p $p -d 8 -r 100 -f raw -o /tmp/spy.$p.txt --nonblocking >/dev/null 2>&1 & done
wait
