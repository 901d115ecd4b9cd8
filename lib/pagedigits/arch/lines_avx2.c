/*
 * Answers sixteen ranges at once, one to each 16-bit lane, without leaving decimal.
 *
 * Group the pages before N by the place where they first fall below N. A place that is worth p and
 * where N has n gives n * p pages. They show a digit n * p times for each higher place where N has
 * it, p times here if it is below n, and n * p / 10 times in each lower place. So a count is a
 * small multiple of each place's worth, and carrying turns those multiples into its digits.
 *
 * A lane's two bytes hold a place of the first page and of the last. One multiply-add, with weights
 * of opposite signs, then takes the first page's count from the last's.
 */
#include "core/arch/avx2.h"
#include "pagedigits/lines.h"

/* A count has a place more than its pages, and is worked out in pairs of places. */
enum { PLACES = 16, PAIRS = PLACES / 2, HALF = PUZSIM_RANGES_AT_ONCE / 2 };

typedef struct page_places {
    __m256i digits[PLACES];  /* negative beyond a page's length */
    __m256i weights[PLACES]; /* what each is worth in its pair, negated for the first page */
    __m256i shared[PAIRS];   /* what the lower places give to every digit's count */
} page_places;

/* One digit's counts. text[i] has those of ranges i and HALF + i, in sixteen digits each. */
typedef struct spelled_counts {
    __m256i text[HALF];
    uint16_t zeros[PUZSIM_RANGES_AT_ONCE]; /* leading ones */
} spelled_counts;

/* Transposes eight vectors' lanes, in each half. */
PUZSIM_KERNEL static inline void transpose(__m256i rows[8])
{
    for (size_t round = 0; round < 3; round++) {
        __m256i mixed[8];
        for (size_t i = 0; i < 4; i++) {
            mixed[2 * i] = _mm256_unpacklo_epi16(rows[i], rows[i + 4]);
            mixed[2 * i + 1] = _mm256_unpackhi_epi16(rows[i], rows[i + 4]);
        }
        for (size_t i = 0; i < 8; i++)
            rows[i] = mixed[i];
    }
}

PUZSIM_KERNEL static inline __m256i ascending(void)
{
    return _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

/* Minus the worth of a place in its pair for the first page, and plus that for the last. */
PUZSIM_KERNEL static inline __m256i unit_of(size_t place)
{
    return _mm256_set1_epi16(place % 2 == 0 ? 0x01FF : 0x0AF6);
}

/* A page in each half, from its lowest place up. */
PUZSIM_KERNEL static inline __m256i digits_of(puzsim_text low, puzsim_text high)
{
    __m256i text = _mm256_loadu2_m128i((const void *)high.text, (const void *)low.text);
    __m256i lengths =
        _mm256_set_m128i(_mm_set1_epi8((char)high.length), _mm_set1_epi8((char)low.length));
    __m256i backwards = _mm256_add_epi8(lengths, ~ascending());
    return _mm256_sub_epi8(_mm256_shuffle_epi8(text, backwards), _mm256_set1_epi8('0'));
}

PUZSIM_KERNEL static void read_places(const puzsim_written_range *ranges, page_places *pages)
{
    for (size_t i = 0; i < HALF; i++) {
        __m256i first = digits_of(ranges[i].pages[0], ranges[HALF + i].pages[0]);
        __m256i last = digits_of(ranges[i].pages[1], ranges[HALF + i].pages[1]);
        pages->digits[i] = _mm256_unpacklo_epi8(first, last);
        pages->digits[8 + i] = _mm256_unpackhi_epi8(first, last);
    }
    transpose(pages->digits);
    transpose(pages->digits + 8);

    for (size_t pair = 0; pair < PAIRS; pair++)
        pages->shared[pair] = _mm256_setzero_si256();
    for (size_t place = 0; place < PLACES; place++) {
        __m256i digits = _mm256_max_epi8(pages->digits[place], _mm256_setzero_si256());
        __m256i worth = place % 2 == 0 ? digits : _mm256_mullo_epi16(digits, _mm256_set1_epi16(10));
        pages->weights[place] = _mm256_sign_epi8(worth, unit_of(0));
        if (place > 0) {
            __m256i tenth = _mm256_maddubs_epi16(digits, unit_of(place - 1));
            __m256i *shared = &pages->shared[(place - 1) / 2];
            *shared = _mm256_add_epi16(*shared,
                                       _mm256_mullo_epi16(tenth, _mm256_set1_epi16((short)place)));
        }
    }
}

/* Gives the multiples of 1, 100, 10000 and so on that add up to the counts of a digit. */
PUZSIM_KERNEL static inline void count_digit(const page_places *pages, size_t longest, char digit,
                                             __m256i multiples[PAIRS])
{
    const __m256i wanted = _mm256_set1_epi8(digit), one = _mm256_set1_epi8(1);
    /* A place's first run of zeros is not written, so 0 has p fewer than its due in each. */
    const __m256i here = one & (digit == 0 ? _mm256_cmpeq_epi8(ascending(), wanted)
                                           : _mm256_cmpgt_epi8(ascending(), wanted));
    const __m256i sign = _mm256_set1_epi8(digit == 0 ? -1 : 1);
    __m256i above = _mm256_setzero_si256(); /* how many higher places have the digit */
    for (size_t pair = PAIRS; pair-- > 0;) {
        __m256i sum = pages->shared[pair];
        for (size_t i = 0; i < 2 && 2 * pair < longest; i++) {
            size_t place = 2 * pair + 1 - i;
            __m256i digits = pages->digits[place], unit = _mm256_sign_epi8(unit_of(place), sign);
            sum = _mm256_add_epi16(sum, _mm256_maddubs_epi16(above, pages->weights[place]));
            sum = _mm256_add_epi16(sum,
                                   _mm256_maddubs_epi16(_mm256_shuffle_epi8(here, digits), unit));
            above = _mm256_sub_epi8(above, _mm256_cmpeq_epi8(digits, wanted));
        }
        multiples[pair] = sum;
    }
    multiples[0] = _mm256_add_epi16(multiples[0], _mm256_srli_epi16(above, 8)); /* the last page */
}

/* Leaves each multiple from 0 to 99. Each division is a multiplication and a shift. */
PUZSIM_KERNEL static inline void carry_up(__m256i multiples[10][PAIRS])
{
    /* Each pair borrows this many hundreds from the next, so that none is negative. */
    enum { BORROWED = 40 };
    __m256i carries[10];
    for (size_t digit = 0; digit < 10; digit++)
        carries[digit] = _mm256_set1_epi16(BORROWED);
    for (size_t pair = 0; pair < PAIRS; pair++)
        for (size_t digit = 0; digit < 10; digit++) {
            __m256i sum =
                _mm256_add_epi16(multiples[digit][pair], _mm256_set1_epi16(99 * BORROWED));
            sum = _mm256_add_epi16(sum, carries[digit]);
            carries[digit] = _mm256_srli_epi16(_mm256_mulhi_epu16(sum, _mm256_set1_epi16(5243)), 3);
            multiples[digit][pair] =
                _mm256_sub_epi16(sum, _mm256_maddubs_epi16(carries[digit], _mm256_set1_epi8(100)));
        }
}

PUZSIM_KERNEL static inline void spell_counts(const __m256i pairs[PAIRS], spelled_counts *counts)
{
    __m256i lengths = _mm256_set1_epi8(1), text[PAIRS];
    for (size_t pair = 0; pair < PAIRS; pair++) {
        __m256i both = pairs[pair];
        __m256i tens = _mm256_mulhi_epu16(both, _mm256_set1_epi16(6554));
        __m256i ones = _mm256_sub_epi16(both, _mm256_maddubs_epi16(tens, _mm256_set1_epi8(10)));
        __m256i digits = tens | _mm256_slli_epi16(ones, 8);
        __m256i lengths_to_here = _mm256_set1_epi16((short)(0x0202 * pair + 0x0102));
        lengths = _mm256_max_epu8(lengths, _mm256_sign_epi8(lengths_to_here, digits));
        text[PAIRS - 1 - pair] = digits | _mm256_set1_epi8('0');
    }
    transpose(text);
    for (size_t i = 0; i < HALF; i++)
        counts->text[i] = text[i];
    lengths = _mm256_srli_epi16(_mm256_max_epu8(lengths, _mm256_slli_epi16(lengths, 8)), 8);
    puzsim_store_vector(counts->zeros, _mm256_sub_epi16(_mm256_set1_epi16(PLACES), lengths));
}

PUZSIM_KERNEL static void write_line(const spelled_counts counts[10], size_t range,
                                     puzsim_writer *answers)
{
    char *out = puzsim_writer_room(answers, 10 * (size_t)(PLACES + 1));
    const char *text =
        (const char *)counts + range % HALF * sizeof(__m256i) + range / HALF * PLACES;
    for (size_t digit = 0; digit < 10; digit++) {
        size_t zeros = counts[digit].zeros[range];
        memcpy(out, text + digit * sizeof *counts + zeros, PLACES);
        out += PLACES + 1 - zeros;
        out[-1] = digit < 9 ? ' ' : '\n';
    }
    answers->at = out;
}

PUZSIM_KERNEL void puzsim_answer_ranges_avx2(const puzsim_written_range *ranges, size_t count,
                                             puzsim_writer *answers)
{
    size_t longest = 0;
    for (size_t i = 0; i < count; i++)
        longest = ranges[i].pages[1].length > longest ? ranges[i].pages[1].length : longest;
    if (count < PUZSIM_RANGES_AT_ONCE || longest >= PLACES) {
        puzsim_answer_ranges(ranges, count, answers);
        return;
    }
    page_places pages;
    spelled_counts counts[10];
    read_places(ranges, &pages);
    __m256i multiples[10][PAIRS];
    for (size_t digit = 0; digit < 10; digit++)
        count_digit(&pages, longest, (char)digit, multiples[digit]);
    carry_up(multiples);
    for (size_t digit = 0; digit < 10; digit++)
        spell_counts(multiples[digit], &counts[digit]);
    for (size_t range = 0; range < PUZSIM_RANGES_AT_ONCE; range++)
        write_line(counts, range, answers);
}
