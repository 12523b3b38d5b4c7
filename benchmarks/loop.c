/* The plain way to solve a pawn board: a byte a square, from the goal back to the start.
   Both arrays have a spare file and rank past the edge, which stay 0. */
void solve(long n, const unsigned char *open, unsigned char *safe)
{
    long stride = n + 1;
    for (long rank = n - 1; rank >= 0; rank--)
        for (long file = n - 1; file >= 0; file--) {
            long at = rank * stride + file;
            safe[at] = open[at] & !(safe[at + 1] | safe[at + stride] | safe[at + stride + 1]);
        }
}
