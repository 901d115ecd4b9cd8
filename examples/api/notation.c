#include <puzsim/puzsim.h>
#include <string.h>

int main(void)
{
    const char *text = "[Rw: [U, 2F2]]";
    puzsim_alg *alg = NULL;
    puzsim_ncube *cube = NULL;
    puzsim_status status = puzsim_alg_parse(4, text, strlen(text), &alg, NULL);
    if (status == PUZSIM_OK)
        status = puzsim_ncube_create(4, &cube);
    if (status == PUZSIM_OK) {
        char expanded[80];
        puzsim_alg_print(alg, expanded, sizeof expanded);
        puts(expanded);
        puzsim_ncube_apply_alg(cube, alg);
        status = puzsim_draw_net(puzsim_ncube_stickers(cube), 4, NULL, PUZSIM_DRAW_TEXT,
                                 puzsim_sink_file(stdout));
    }
    puzsim_ncube_destroy(cube);
    puzsim_alg_destroy(alg);
    return status != PUZSIM_OK;
}
