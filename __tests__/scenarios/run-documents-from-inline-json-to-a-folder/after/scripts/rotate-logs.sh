logrotate --force /etc/logrotate.conf
