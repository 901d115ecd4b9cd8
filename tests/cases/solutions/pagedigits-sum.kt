fun below(n: Long): Long {
    var sum = 0L
    var p = 1L
    while (p <= n) {
        val d = n / p % 10
        sum += n / p / 10 * 45 * p + d * (d - 1) / 2 * p + d * (n % p)
        p *= 10
    }
    return sum
}

fun main() {
    val (l, u) = readLine()!!.split(" ").map { it.toLong() }
    println(below(u + 1) - below(l))
}
