fn below(n: i64) -> i64 {
    (0..11).map(|e| 10_i64.pow(e)).map(|p| {
        let d = n / p % 10;
        n / p / 10 * 45 * p + d * (d - 1) / 2 * p + d * (n % p)
    }).sum()
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let v: Vec<i64> = line.split_whitespace().map(|w| w.parse().unwrap()).collect();
    println!("{}", below(v[1] + 1) - below(v[0]));
}
