shop-web: {name: web, vpc: shop}
billing-db: {name: db, vpc: billing}
