"""Gives each student of a class their days from the accommodations file."""

from collections.abc import Sequence

from nngrade.basics.errors import UsageError
from nngrade.basics.text import listing
from nngrade.classroom.store import ClassList
from nngrade.model.accommodations import Accommodation, extra_days


def with_accommodations(class_list: ClassList, accommodations: Sequence[Accommodation]) -> ClassList:
    roster = class_list.roster
    people = {person.row: person for person in roster.people} if roster else {}
    places = roster.places if roster else {}
    students = {id: ([people[row].id, *people[row].other_ids], people[row].name) for id, row in places.items()}
    for s in class_list.submissions:
        ids, _ = students.get(s.id, ([], ""))
        students[s.id] = [*ids, s.id, s.email], s.name or s.id

    strangers = []
    for each in accommodations:
        if len(found := [id for id, student in students.items() if each.is_for(*student)]) > 1:
            raise UsageError(f'In the accommodations file, "{each}" could be {listing(found)}. Give that row one id.')
        strangers += [] if found else [str(each)]
    submissions = [
        s.model_copy(update={"extra_days": extra_days(accommodations, *students[s.id])}) for s in class_list.submissions
    ]
    return class_list.model_copy(update={"submissions": submissions, "unknown_accommodations": strangers})
