// The build that Octokit's plugins use has no types of its own.
declare module 'bottleneck/light.js' {
  export { default } from 'bottleneck'
}
