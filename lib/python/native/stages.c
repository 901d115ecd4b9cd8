/* Solutions in stages, by reduction or by a person's method, and the scrambles that they make. */
#include "native.h"

static void destroy_solver(void *solver)
{
    puzsim_ncube_solver_destroy(solver);
}

static const handle_kind solver_kind = {"puzsim_ncube_solver", destroy_solver};

static int to_solver(PyObject *handle, void *solver)
{
    return open_handle(&solver_kind, handle, solver);
}

static PyObject *list_stages(const puzsim_stages *stages)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < puzsim_stages_count(stages); i++) {
        const puzsim_stage *stage = puzsim_stages_at(stages, i);
        PyObject *row = Py_BuildValue("sNss", stage->name, alg_text(stage->moves), stage->case_name,
                                      stage->why);
        if (!row || PyList_Append(list, row) < 0)
            Py_CLEAR(list);
        Py_XDECREF(row);
    }
    return list;
}

/* It destroys the stages. */
static PyObject *stages_or_raise(puzsim_status status, puzsim_stages *stages,
                                 const puzsim_error *error)
{
    PyObject *list = status == PUZSIM_OK ? list_stages(stages) : raise_error(status, error);
    puzsim_stages_destroy(stages);
    return list;
}

NATIVE(solver_create)
{
    puzsim_ncube_solver *solver;
    if (!PyArg_ParseTuple(args, ""))
        return NULL;
    return puzsim_ncube_solver_create(puzsim_solver_builtin(), &solver) == PUZSIM_OK
               ? new_handle(&solver_kind, solver)
               : PyErr_NoMemory();
}

NATIVE(solver_start)
{
    puzsim_ncube_solver *solver;
    const stickers_object *from;
    puzsim_ncube *cube = NULL;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&O&", to_solver, &solver, to_stickers, &from))
        return NULL;
    puzsim_status status = copy_to_ncube(from, &cube);
    if (status == PUZSIM_OK)
        WITHOUT_GIL(status = puzsim_ncube_solver_start(solver, cube, &error));
    puzsim_ncube_destroy(cube);
    return none_or_raise(status, &error);
}

/* Returns the stages, or None while there is more to do. */
NATIVE(solver_run)
{
    puzsim_ncube_solver *solver;
    unsigned long long work;
    unsigned percent;
    puzsim_stages *stages = NULL;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&K", to_solver, &solver, &work))
        return NULL;
    WITHOUT_GIL(percent = puzsim_ncube_solver_run(solver, work));
    if (percent < 100)
        return Py_BuildValue("");
    const puzsim_status status = puzsim_ncube_solver_solution(solver, &stages, &error);
    return stages_or_raise(status, stages, &error);
}

NATIVE(solve_by)
{
    const stickers_object *cube;
    int method, cross;
    puzsim_stages *stages = NULL;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&ii", to_stickers, &cube, &method, &cross))
        return NULL;
    if (cube->size != 3)
        status = puzsim_fail(&error, PUZSIM_ERROR_RANGE,
                             "a method is for size 3, and this cube has size %d", (int)cube->size);
    else
        WITHOUT_GIL(status = puzsim_cube_solve_by((const puzsim_cube *)cube->stickers,
                                                  (puzsim_method)method, cross, &stages, &error));
    return stages_or_raise(status, stages, &error);
}

NATIVE(scramble_cube)
{
    puzsim_ncube_solver *solver;
    Py_ssize_t size;
    unsigned long long seed;
    puzsim_alg *alg = NULL;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&nK", to_solver, &solver, &size, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    WITHOUT_GIL(status = puzsim_scramble_cube(&random, solver, (size_t)size, &alg));
    return alg_text_or_raise(status, alg, NULL);
}

NATIVE(scramble_case)
{
    const char *name;
    unsigned long long seed;
    puzsim_solution scramble;
    puzsim_alg *alg = NULL;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "yK", &name, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    WITHOUT_GIL(
        status = puzsim_scramble_case(&random, puzsim_solver_builtin(), name, &scramble, &error));
    if (status == PUZSIM_OK)
        status = puzsim_alg_from_solution(&scramble, &alg);
    return alg_text_or_raise(status, alg, &error);
}

PyMethodDef stages_functions[] = {
    FUNCTION(solver_create),
    FUNCTION(solver_start),
    FUNCTION(solver_run),
    FUNCTION(solve_by),
    FUNCTION(scramble_cube),
    FUNCTION(scramble_case),
    {0},
};
