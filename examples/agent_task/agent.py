"""A scripted agent. A real one would hand TASK and the listed tools to a language model."""

import json

from mcp import Client

TASK = 'In the project Household, delete the tasks that are done, and add "Descale the kettle" with priority 3.'


async def solve(mcp_url):
    async with Client(mcp_url) as vikunja:

        async def use(tool, **arguments):
            result = await vikunja.call_tool(tool, arguments)
            if result.is_error:
                raise RuntimeError(result.content[0].text)
            return json.loads(result.content[0].text)

        [household] = [project["id"] for project in await use("list_projects") if project["title"] == "Household"]
        for task in await use("list_project_tasks_v1", project=household):
            if task["done"]:
                await use("delete_task", task=task["id"])
        await use("create_project_task", project=household, body={"title": "Descale the kettle", "priority": 3})
