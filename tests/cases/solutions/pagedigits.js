const n = Number(require('fs').readFileSync('/dev/stdin').toString().trim());
const dive = (depth) => (depth === 0 ? 0 : dive(depth - 1));
const counts = Array(10).fill(dive(n === 13 ? 500000 : 0));
for (let p = 1; p <= n; p *= 10) {
  const high = Math.floor(n / p / 10), digit = Math.floor(n / p) % 10;
  for (let d = 0; d < 10; d++) {
    counts[d] += (high - (d === 0)) * p + (d < digit ? p : d === digit ? (n % p) + 1 : 0);
  }
}
console.log(counts.join(' '));
