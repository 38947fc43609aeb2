import pytest

from nsvm_cli.errors import InputError

BODY = "1.5,7,3\n2.5,4,1\n9.5,2,8\n3.5,9,4\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no rows"),
        ("a,b,y\n", "header but no rows"),
        ("a,b,y\n" + BODY + "1,2\n", r"row 5 \(line 6\) has 2 cells"),
        ("a,b,y\n1,2,3,4\n" + BODY, r"row 1 \(line 2\) has 4 cells"),
        ("a,b,y\n" + BODY * 99 + "1,2,3,4\n", r"row 397 \(line 398\) has 4 cells"),
        ("a,b,y\n" + BODY * 99 + "1,2,3,4,5,6\n", r"row 397 \(line 398\) has 6 cells"),
        ("a b y\n1 2 3\n4 5\n6 7 8\n9 1 2\n", r"row 2 \(line 3\) has 2 cells"),
        ("a,b,y\n" + BODY * 99 + '"1,2,3\n', "never closed"),
        ("oops,2,3\n" + BODY, "--header or --no-header"),
        ("2019,2020,2021\n" + BODY, "--header or --no-header"),
        ("y\n1\n5\n3\n", "no input column"),
        ('{"a": 1}', "JSON"),
        ("1 1:2 2:3\n" * 9 + "1 1:x\n", "line 10"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_fault_is_named(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_options_settle_what_is_ambiguous(read):
    text = "2019,2020,2021\n" + BODY
    assert list(read(text, header=True).X) == ["2019", "2020"]
    assert len(read(text, header=False).X) == 5
    assert read("7,7,7\na,b,y\n" + BODY, skip_rows=1).y["y"].tolist() == [3, 1, 8, 4]
    assert read("a:y\n1:2\n3:4\n9:1\n", separator=":").X["a"].tolist() == [1, 3, 9]


def test_wavelengths_name_columns(read):
    data = read("400,410,420,fat\n1,7,3,2\n2,1,1,3\n9,2,8,5\n")
    assert (list(data.X), list(data.y)) == (["400", "410", "420"], ["fat"])


def test_a_table_of_words_has_a_header_if_its_first_row_never_recurs(read):
    body = "red,big,yes\nred,small,no\nblue,big,yes\nblue,big,no\n"
    assert read(body).X.shape == read("colour,size,ok\n" + body).X.shape == (4, 2)


def test_a_title_as_wide_as_the_table_is_told_by_the_gap_below_it(read):
    assert list(read("Flats to let\n\na b y\n" + BODY.replace(",", " ")).X) == ["a", "b"]


def test_a_sparse_first_row_is_not_a_title(read):
    assert read(",,3\n" + BODY).y.iloc[:, 0].tolist() == [3, 3, 1, 8, 4]


def test_repeated_names_stay_apart(read):
    assert read("a,a,y\n" + BODY).X.iloc[0].tolist() == [1.5, 7]


def test_a_footnote_is_a_row_without_a_target(read):
    data = read("a,b,y\n" + BODY + "Source: a survey\n")
    assert (data.X["a"].tolist(), data.dropped_rows) == ([1.5, 2.5, 9.5, 3.5], 1)


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("In,,Out,,Yield\nT,F,T,F,", "In T,In F,Out T,Out F,Yield"),
        ("In,,Out,,\nT,F,T,F,Yield", "In T,In F,Out T,Out F,Yield"),
        (",In,In,Out,Out\nid,T,F,T,F", "id,In T,In F,Out T,Out F"),
        ("a,b,c,d,e\nkg,kg,m,m,", "a,b,c,d,e"),
        ("Trial 1,,,,\na,a,c,d,e", "a,a_column2,c,d,e"),
    ],
)
def test_two_rows_of_names_are_joined_if_neither_is_enough(read, header, names):
    data = read(header + "\n" + BODY.replace("\n", ",6,2\n"), task="regression")
    assert ([*data.X, *data.y], len(data.X)) == (names.split(","), 4)


@pytest.mark.parametrize("names", ["Jan-16,Feb-16,Mar-16", "2016-01,2016-02,y", "4 nm,5 nm,6 nm"])
def test_months_and_measures_above_numbers_are_names(read, names):
    data = read(names + "\n" + BODY)
    assert [*data.X, *data.y] == names.split(",")


@pytest.mark.parametrize("first", ["<0.5,<1,2", ".,.,2", "#DIV/0!,.,2"])
@pytest.mark.parametrize("header", ["a,b,y\n", ""])
def test_a_first_row_of_limits_or_gaps_is_data(read, header, first):
    assert len(read(header + first + "\n" + BODY).X) == 5


def test_rows_of_measures_without_a_header_are_all_data(read):
    assert read("5 kg,45:25\n7 kg,31:02\n9 kg,50:00\n6 kg,12:00\n").X.iloc[:, 0].sum() == 27


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("In,,Out,,y\nT,F,T,F,\n(C),(l),(C),(l),(%)", "In T|In F|Out T|Out F"),
        ("In,,Out,,y\n2019,2020,2019,2020,", "In 2019|In 2020|Out 2019|Out 2020"),
        ("2019,,2020,,\nT,F,T,F,y", "2019 T|2019 F|2020 T|2020 F"),
        ("A,A,A,B,y\nIn,In,Out,In,\nT,F,T,T,", "A In T|A In F|A Out T|B In T"),
    ],
)
def test_headers_of_several_levels(read, top, names):
    data = read(top + "\n" + "".join(f"{i % 5},{i * i},3,{i % 2},{i}.5\n" for i in range(9)))
    assert ("|".join(data.X), list(data.y), data.dropped_rows) == (names, ["y"], 0)


@pytest.mark.parametrize("units", [",-,-", ",mm,mm"])
def test_a_row_of_one_unit(read, units):
    data = read(f"town,a,y\n{units}\nAsh,1,5\nElm,4,2\nAsh,2,9\n")
    assert data.y["y"].tolist() == [5, 2, 9] and "row of units" in data.notes[0]
