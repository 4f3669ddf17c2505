export { stepsAtBase } from '../plan/plan'
