#include <kioskade/base/language.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/progress.h>

#include <stdlib.h>
#include <string.h>

static int compare_operands(struct operand one, struct operand other)
{
    int64_t difference = (int64_t)one.num * other.den - (int64_t)other.num * one.den;
    return (difference > 0) - (difference < 0);
}

struct fact fact_make(struct operand left, char sign, struct operand right)
{
    bool swaps = (sign == '+' || sign == '*') && compare_operands(left, right) > 0;
    return (struct fact){swaps ? right : left, swaps ? left : right, sign};
}

int fact_compare(struct fact one, struct fact other)
{
    if (one.sign != other.sign)
        return (int)(strchr(FACT_SIGNS, one.sign) - strchr(FACT_SIGNS, other.sign));
    int order = compare_operands(one.left, other.left);
    return order ? order : compare_operands(one.right, other.right);
}

static struct figure write(struct fact fact, const char *sign, const char *minus)
{
    struct figure words = {""};
    for (int i = 0; i < 2; i++) {
        struct operand number = i ? fact.right : fact.left;
        bool has_brackets = number.den != 1 || (i && number.num < 0);
        if (i)
            TEXT_APPEND(words.text, " %s ", sign);
        TEXT_APPEND(words.text, "%s%s%d", has_brackets ? "(" : "", number.num < 0 ? minus : "",
                    abs(number.num));
        if (number.den != 1)
            TEXT_APPEND(words.text, "/%d", (int)number.den);
        TEXT_APPEND(words.text, "%s", has_brackets ? ")" : "");
    }
    return words;
}

struct figure fact_text(struct fact fact)
{
    return write(fact, (const char[]){fact.sign, '\0'}, "-");
}

struct figure fact_shown(struct fact fact)
{
    return write(fact, shown_sign(fact.sign), shown_sign('-'));
}

struct fact fact_on_map(char sign, int32_t row, int32_t column)
{
    int32_t left = sign == '-' ? row + column : sign == '/' ? row * column : column;
    return fact_make((struct operand){left, 1}, sign, (struct operand){row, 1});
}
