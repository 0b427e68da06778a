from pytest import approx

from engine.rating import Rating


def test_the_worked_example_in_glickmans_paper():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = Rating(1500, 200, 0.06).after(results)
    assert after.value == approx(1464.06, abs=0.01)
    assert after.deviation == approx(151.52, abs=0.01)
    assert after.volatility == approx(0.05999, abs=0.00001)


def test_idleness_grows_the_deviation_up_to_a_newcomers():
    settled = Rating(1800, 50)
    assert settled.idle(0) == settled
    assert settled.idle(1).deviation == approx(51.07, abs=0.01)
    assert settled.idle(100_000) == Rating(1800, 350)
