/** Fails a run in CI in which any test was skipped. */
module.exports = class NoSkips {
  onRunComplete(_, { numPendingTests, numTodoTests }) {
    const skipped = numPendingTests + numTodoTests
    if (process.env.CI && skipped > 0) this.error = new Error(`${skipped} tests were skipped.`)
  }

  getLastError() {
    return this.error
  }
}
