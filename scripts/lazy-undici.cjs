// Stands in for undici in the bundle, and loads it on first use.
exports.fetch = (...args) => require('undici').fetch(...args)
exports.ProxyAgent = function ProxyAgent(options) {
  return new (require('undici').ProxyAgent)(options)
}
