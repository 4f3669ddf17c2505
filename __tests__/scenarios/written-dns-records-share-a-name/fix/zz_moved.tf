moved {
  from = cloudflare_record.www
  to   = cloudflare_record.site
}
