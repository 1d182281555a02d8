import pytest

from tests.service.harness import Service


@pytest.fixture
async def service(database_url):
    service = Service(database_url)
    yield service
    service.runner.close()
    await service.runner.database.close()
