shop-web: {name: web, vpc: shop}
shop-db: {name: db, vpc: shop}
