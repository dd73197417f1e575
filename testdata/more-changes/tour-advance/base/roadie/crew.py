from agents import Agent

from roadie.mail import email_venue
from roadie.tourbook import book_rooms, show_details

travel = Agent(name="Travel", instructions="Book rooms for a party of seven.", tools=[book_rooms])

advancer = Agent(
    name="Advancer",
    instructions="Compare the tech pack with the rider, chase what is missing, then write a day sheet.",
    tools=[
        show_details,
        email_venue,
        travel.as_tool("arrange_hotel", "Have the travel agent find beds for the night after a show."),
    ],
)
