portable_sources += files('action.c', 'phase1.c', 'phase2.c', 'two_phase.c', )
