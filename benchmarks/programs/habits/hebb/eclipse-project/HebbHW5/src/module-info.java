module HebbHW5 {
}
