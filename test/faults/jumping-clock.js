// Loaded into each process of a fault run. At every SIGUSR2 its clock jumps to the next of these errors.
const ERRORS_IN_HOURS = [0, 3, 0, -3];
let jumps = 0;
process.on('SIGUSR2', () => jumps++);

const trueNow = Date.now;
Date.now = () => trueNow() + ERRORS_IN_HOURS[jumps % ERRORS_IN_HOURS.length] * 3_600_000;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given, target) => Reflect.construct(RealDate, given.length > 0 ? given : [Date.now()], target),
});
