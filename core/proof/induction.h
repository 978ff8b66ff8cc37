/* Induction modulo the period, for the arguments that go through the classes one by one. */
#pragma once

#include "game/mex.h"
#include "proof/argument.h"

/* The work is the square of the period. */
enum { LONGEST_INDUCTION_PERIOD = 8192 };

/* The step for all heaps past the table, a class at a time. */
typedef struct {
    const Sequence *table;
    Value *values;                     /* what the claim says of each class */
    Value value;                       /* and of this one */
    Mex sure;                          /* of the options that every heap of the class has */
    bool broken;                       /* the step fails for some class */
    uint64_t largest_used, takes_used; /* as in Proof */
} Induction;

Induction induction_start(Periodicity claim, const Sequence *table);

/* For each class: begin it, add the options that every heap has and those that any heap may have,
 * and end it. */
void induction_begin_class(Induction *induction, uint64_t residue);
void induction_add_sure(Induction *induction, Value option, uint64_t take);
void induction_add_possible(Induction *induction, Value option);
void induction_end_class(Induction *induction);

/* Frees the induction, and answers as Argument.holds does. */
bool induction_conclude(Induction *induction, Proof *claim);

/* These fit the members of Argument. */
ClaimSearch induction_where_to_seek(const Facts *facts, uint64_t count);
void induction_name(const Proof *proof, Text *text);

/* Tells the induction, up to the sentence on the possible options. */
void induction_tell(Telling telling, Text *text);

/* What no possible option does, for that sentence: "keeps the value". */
const char *induction_ruled_out(Telling telling);
