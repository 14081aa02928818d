#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace puertas::test {

using Series = std::vector<double>;

inline double dot(const Series& a, const Series& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Less their mean. Equal values share one.
inline Series centredRanksOf(const Series& values)
{
    Series ranks;
    for (const double value : values)
        ranks.push_back(double(std::ranges::count_if(values, [=](double other) { return other < value; }) -
                               std::ranges::count_if(values, [=](double other) { return other > value; })));
    return ranks;
}

inline double spearman(const Series& a, const Series& b)
{
    const Series x = centredRanksOf(a);
    const Series y = centredRanksOf(b);
    return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

/// The weights by which each row comes nearest to its target, from the normal equations.
inline Series leastSquares(const std::vector<Series>& rows, const Series& targets)
{
    const std::size_t size = rows.front().size();
    std::vector<Series> equations(size, Series(size + 1));
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t i = 0; i < size; ++i)
            for (std::size_t j = 0; j <= size; ++j)
                equations[i][j] += rows[row][i] * (j < size ? rows[row][j] : targets[row]);
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t i = 0; i < size; ++i) {
            const double factor = i == pivot ? 0 : equations[i][pivot] / equations[pivot][pivot];
            for (std::size_t j = 0; j <= size; ++j)
                equations[i][j] -= factor * equations[pivot][j];
        }
    }
    Series weights;
    for (std::size_t i = 0; i < size; ++i)
        weights.push_back(equations[i][size] / equations[i][i]);
    return weights;
}

/// Each row's prediction, by weights that were fitted without its fold. Rows go to the folds in turn.
inline Series crossValidated(const std::vector<Series>& rows, const Series& targets, std::size_t folds)
{
    Series predictions(rows.size());
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<Series> otherRows;
        Series otherTargets;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (row % folds != fold) {
                otherRows.push_back(rows[row]);
                otherTargets.push_back(targets[row]);
            }
        }
        const Series weights = leastSquares(otherRows, otherTargets);
        for (std::size_t row = fold; row < rows.size(); row += folds)
            predictions[row] = dot(rows[row], weights);
    }
    return predictions;
}

} // namespace puertas::test
