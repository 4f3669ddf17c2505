/** Also finds packages that export only an ES module, which transform.js turns into CommonJS. */
module.exports = (name, options) => {
  try {
    return options.defaultResolver(name, options)
  } catch {
    return options.defaultResolver(name, { ...options, conditions: ['node', 'import', 'default'] })
  }
}
