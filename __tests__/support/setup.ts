import * as fc from 'fast-check'
import { cleanUp } from './folders'

fc.configureGlobal({ seed: 20270102 })
afterAll(cleanUp)
