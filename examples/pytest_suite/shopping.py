"""The code under test: it keeps a shopping list in Vikunja, and knows nothing of playact."""

import httpx

VIKUNJA = "https://tasks.example.com"
CREDENTIAL = {"Authorization": "Bearer my-token"}
HOUSEHOLD = 3


def add_missing(titles):
    """Adds the titles that the project does not hold yet. Tries again when Vikunja is briefly down."""
    with httpx.Client(base_url=VIKUNJA, headers=CREDENTIAL) as vikunja:
        for _ in range(3):
            listed = vikunja.get(f"/api/v1/projects/{HOUSEHOLD}/tasks")
            if listed.status_code != 503:
                break
        held = {task["title"] for task in listed.raise_for_status().json()}
        if missing := [{"title": title} for title in titles if title not in held]:
            vikunja.post(f"/api/v2/projects/{HOUSEHOLD}/tasks/bulk", json={"tasks": missing}).raise_for_status()


async def clear_done():
    """Deletes the tasks that are done."""
    async with httpx.AsyncClient(base_url=VIKUNJA, headers=CREDENTIAL) as vikunja:
        listed = await vikunja.get(f"/api/v1/projects/{HOUSEHOLD}/tasks")
        for task in listed.raise_for_status().json():
            if task["done"]:
                (await vikunja.delete(f"/api/v1/tasks/{task['id']}")).raise_for_status()
