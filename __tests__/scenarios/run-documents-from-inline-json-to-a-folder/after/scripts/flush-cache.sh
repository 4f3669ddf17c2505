systemctl reload varnish
