/* A Connect-N bot in C. It takes the column with room that is nearest the middle.
 *
 *     cc -o centre examples/centre.c
 *     solvecade connect match run:./centre random
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char request[1 << 16];

int main(void) {
    while (fgets(request, sizeof request, stdin)) {
        int width = atoi(strchr(strstr(request, "\"width\""), ':') + 1);
        /* The grid starts with its top row, in which 0 is a column with room. */
        char *cell = strstr(request, "\"grid\"");
        int best = -width;
        for (int column = 0; column < width; column++) {
            cell = strpbrk(cell + 1, "012");
            if (*cell == '0' && abs(column - width / 2) < abs(best - width / 2)) best = column;
        }
        printf("%d\n", best);
        fflush(stdout); /* Or the answer would wait in a buffer. */
    }
    return 0;
}
