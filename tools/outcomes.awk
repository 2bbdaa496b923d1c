# Prints "passed", "failed" or "skipped", then the name, for each test in Surefire's XML reports.

function attribute(key) {
  match($0, " " key "=\"[^\"]*")
  return substr($0, RSTART + length(key) + 3, RLENGTH - length(key) - 3)
}

# What a test printed may look like a report.
quoted { quoted = !/\]\]><\//; next }
/<!\[CDATA\[/ { quoted = !/\]\]><\// }

/^  <testcase / { name = attribute("classname") "#" attribute("name"); outcome = "passed" }
/^    <(failure|error)[ >\/]/ { outcome = "failed" }
/^    <skipped[ >\/]/ { outcome = "skipped" }
/^  <testcase .*\/>$/ || /^  <\/testcase>/ { print outcome, name }
