#include <bits/stdc++.h>
using namespace std;

inline int read()
{
    return 13;
}

#include <puzsim/format.h>

int main()
{
    string page = to_string(read());
    puzsim_text input = {page.data(), page.size()};
    puzsim_format_run(puzsim_format_find("pagedigits"), puzsim_source_text(&input), puzsim_sink_fd(1), nullptr);
}
