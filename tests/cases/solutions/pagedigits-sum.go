package main

import "fmt"

func below(n int64) (sum int64) {
	for p := int64(1); p <= n; p *= 10 {
		d := n / p % 10
		sum += n/p/10*45*p + d*(d-1)/2*p + d*(n%p)
	}
	return
}

func main() {
	var l, u int64
	fmt.Scan(&l, &u)
	fmt.Println(below(u+1) - below(l))
}
