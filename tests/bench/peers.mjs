// Times the JavaScript peers, warm, as calls.c times this library. bench.py runs it with
// `node --eval` in the folder where they are installed.
import {readFileSync} from 'node:fs';

const [job, number] = process.argv.slice(1);
const lines = readFileSync(0, 'utf8').trim().split('\n');

// Helper threads count as processor time, and waiting counts as clock time. The less is fairer.
function seconds(work) {
  const usage = process.cpuUsage(), start = performance.now();
  work();
  const clock = (performance.now() - start) / 1e3, used = process.cpuUsage(usage);
  return Math.min(clock, (used.user + used.system) / 1e6 || clock);
}

if (job === 'algs') {
  const {Alg} = await import('cubing/alg');
  const {puzzles} = await import('cubing/puzzles');
  const puzzle = await puzzles[`${number}x${number}x${number}`].kpuzzle();
  const applyAll = () => lines.forEach(line => puzzle.defaultPattern().applyAlg(new Alg(line)));
  console.log(Math.min(seconds(applyAll), seconds(applyAll), seconds(applyAll)));
} else {
  const {default: min2phase} = await import('min2phase.js');
  min2phase.initFull();
  const search = new min2phase.Search();
  lines.slice(0, 200).forEach(line => search.solution(line, 21));
  const times = lines.map(line => 1e3 * seconds(() => search.solution(line, Number(number))));
  times.sort((one, other) => one - other);
  console.log(times.reduce((sum, time) => sum + time) / times.length, times[times.length >> 1],
              times.at(-1));
}
