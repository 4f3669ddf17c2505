// The bundler turns these files into their text.
declare module '*.yml' {
  const text: string
  export default text
}
