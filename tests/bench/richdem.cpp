// usage: richdem WIDTH DEPTH < heights.f32
// Prints RichDEM's CPU seconds for filling the heights, and then for routing and accumulating flow.
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include <richdem/common/Array2D.hpp>
#include <richdem/depressions/Wei2018.hpp>
#include <richdem/flats/flat_resolution.hpp>
#include <richdem/methods/d8_methods.hpp>

template <typename Work> static double seconds_for(Work work)
{
    const std::clock_t begun = std::clock();
    work();
    return static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    richdem::Array2D<float> heights(std::atoi(argv[1]), std::atoi(argv[2]), 0);
    richdem::Array2D<uint8_t> directions;
    richdem::Array2D<int32_t> counts;

    heights.setNoData(-9999);
    if (std::fread(heights.data(), sizeof(float), heights.size(), stdin) != heights.size())
        return 1;
    const double fill = seconds_for([&] { richdem::PriorityFlood_Wei2018(heights); });
    const double flow = seconds_for([&] {
        richdem::barnes_flat_resolution_d8(heights, directions, false);
        richdem::d8_flow_accum(directions, counts);
    });
    std::printf("%.4f %.4f\n", fill, flow);
}
