df -h
df -i
