version: 2
updates:
  # An update to a bundled library needs `npm run bundle`; CI says so.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      minor:
        update-types: [minor, patch]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
